import { IconButton } from "../ui/Button";
import { t } from "../ui/text";

/** Beside something that a guest typed, for the host to take it off the screen. */
export function HideText({ text, onHide }: { text: string | null; onHide: () => void }) {
  return <IconButton icon="unseen" label={t("hide.text", { text: text ?? "" })} onClick={onHide} />;
}
