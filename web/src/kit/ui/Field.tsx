interface Props {
  label: string;
  value: string;
  onInput(text: string): void;
  autocomplete?: string;
  enterkeyhint?: "go" | "send";
  required?: boolean;
}

export function Field({ label, onInput, autocomplete = "off", ...rest }: Props) {
  return (
    <input
      class="field"
      dir="auto"
      aria-label={label}
      placeholder={label}
      autocomplete={autocomplete}
      onInput={(event) => onInput(event.currentTarget.value)}
      {...rest}
    />
  );
}
