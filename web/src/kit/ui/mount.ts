import { type ComponentChild, render } from "preact";
import { followTheScreen } from "./access";
import { guardTaps } from "./guard";

export function mount(content: ComponentChild) {
  const page = document.getElementById("page") as HTMLElement;
  followTheScreen(page);
  guardTaps(page);
  render(content, page);
}
