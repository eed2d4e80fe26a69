import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { RoomContext } from "../room";
import { Button, IconButton } from "./Button";
import { useBack } from "./back";
import type { IconName } from "./Icon";
import { Notices } from "./Notices";
import { t } from "./text";

interface Props {
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A sheet of paper over the page. Without `onClose` it stays until it is answered. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (element?.showModal) element.showModal();
    else element?.setAttribute("open", "");
    return () => element?.close?.(); // Hands the focus back to the button that opened it.
  }, []);
  useBack(onClose);
  // A modal sheet covers the page's own notices.
  const room = useContext(RoomContext);
  const [refusalBefore] = useState(room?.session.refusal);
  const cancel = (event: Event) => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog class="sheet" ref={dialog} aria-label={title} onCancel={cancel}>
      <header>
        <h2>{title}</h2>
        {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
      </header>
      <div class="sheet-body">{children}</div>
      {room && <Notices session={room.session} since={refusalBefore} />}
    </dialog>
  );
}

interface CarefulProps {
  label: string;
  question: string;
  icon?: IconName;
  onConfirm(): void;
}

/** A button for what cannot be undone: it asks first. */
export function Careful(props: CarefulProps) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onConfirm();
  };
  return (
    <>
      {props.icon ? (
        <IconButton icon={props.icon} label={props.label} onClick={() => setAsking(true)} />
      ) : (
        <Button look="quiet" onClick={() => setAsking(true)}>
          {props.label}
        </Button>
      )}
      {asking && (
        <Sheet title={props.question} onClose={() => setAsking(false)}>
          <Button look="wrong" onClick={confirm}>
            {props.label}
          </Button>
          <Button onClick={() => setAsking(false)}>{t("cancel")}</Button>
        </Sheet>
      )}
    </>
  );
}
