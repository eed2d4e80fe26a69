import { type ComponentChild, render } from "preact";
import { followTheScreen } from "./access";
import { guardAgainstDoubleTaps } from "./touch";

export function mount(content: ComponentChild) {
  const page = document.getElementById("page") as HTMLElement;
  followTheScreen(page);
  guardAgainstDoubleTaps();
  render(content, page);
}
