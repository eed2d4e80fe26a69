import { type ComponentChild, render } from "preact";

export function mount(page: ComponentChild) {
  render(page, document.getElementById("page") as HTMLElement);
}
