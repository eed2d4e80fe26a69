import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick?: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

interface ButtonProps extends Props {
  /** `main` is the one obvious action of a screen. */
  look?: "main" | "paper" | "quiet" | "right" | "wrong";
  submit?: boolean;
  /** What it does, where its words do not say. A button ignores taps just after that changes. */
  means?: string;
  children: ComponentChildren;
}

export function Button({ look = "paper", submit, pressed, means, ...rest }: ButtonProps) {
  const type = submit ? "submit" : "button";
  return (
    <button
      type={type}
      class={`button ${look}`}
      aria-pressed={pressed}
      data-means={means}
      {...rest}
    />
  );
}

/** One that `repeats` is meant to be tapped in quick succession. */
export function IconButton(props: Props & { icon: IconName; label: string; repeats?: true }) {
  const { icon, label, pressed, repeats, ...rest } = props;
  return (
    <button
      type="button"
      class="round"
      data-repeats={repeats}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
