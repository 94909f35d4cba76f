import { byId } from "../dom.js";

/** Hears of files that are dropped anywhere on the page, or chosen with one of its buttons. */
export function onFilesPicked(listener: (files: File[]) => void): void {
  const input = byId<HTMLInputElement>("file-input");
  const zone = byId("drop-zone");
  for (const button of document.querySelectorAll(".choose-file")) button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again, after mending it, would be no change.
    input.value = "";
    if (files.length > 0) listener(files);
  });

  // Dragged text is left to the browser, which drops it in the text box.
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.hidden = false;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) zone.hidden = true;
  });
  addEventListener("drop", (event) => {
    zone.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    listener(files);
  });
}
