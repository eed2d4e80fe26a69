import { type ComponentChild, render } from "preact";
import "./tokens.css";
import "./base.css";
import "./parts.css";

export function mount(page: ComponentChild) {
  render(page, document.getElementById("page") as HTMLElement);
}
