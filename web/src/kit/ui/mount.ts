import { type ComponentChild, render } from "preact";
import { followTheScreen } from "./access";

export function mount(content: ComponentChild) {
  const page = document.getElementById("page") as HTMLElement;
  followTheScreen(page);
  render(content, page);
}
