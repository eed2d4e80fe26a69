import { useRoom } from "../room";
import { t } from "../ui/text";

export function GalleryLink() {
  const { gallery } = useRoom().view;
  if (!gallery) return null;
  return (
    <a class="button" href={`gallery/${gallery}`} target="_blank" rel="noopener">
      {t("gallery.open")}
    </a>
  );
}
