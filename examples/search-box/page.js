// What the two pages share.

export const DEBOUNCE_MS = 400;

export function debounced(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, DEBOUNCE_MS);
  };
}

export function show(names) {
  const items = names.map((name) => Object.assign(document.createElement("li"), { textContent: name }));
  document.querySelector("ul").replaceChildren(...items);
}
