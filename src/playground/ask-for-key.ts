import { byId } from "./dom.js";

/** Shows the form for the API key, and resolves with what is entered. */
export function askForKey(wasWrong: boolean): Promise<string> {
  const form = byId<HTMLFormElement>("key-form");
  const input = byId<HTMLInputElement>("key");
  byId("key-fault").hidden = !wasWrong;
  form.hidden = false;
  input.focus();
  input.select();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      form.hidden = true;
      resolve(input.value.trim());
    };
  });
}
