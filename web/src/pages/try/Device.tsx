import { useLayoutEffect, useRef } from "preact/hooks";
import { Fit } from "../../kit/ui/Fit";

interface Props {
  name: string;
  title: string;
  src: string;
  width: number;
  height: number;
}

/** A page at a real device's size, scaled to the room there is. */
export function Device({ width, height, title, ...page }: Props) {
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const box = element.parentElement as HTMLElement;
    const observer = new ResizeObserver(() => {
      element.style.transform = `scale(${box.clientWidth / width})`;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [width]);
  return (
    <Fit ratio={width / height}>
      <iframe
        ref={frame}
        title={title}
        width={width}
        height={height}
        allow="autoplay; fullscreen"
        {...page}
      />
    </Fit>
  );
}
