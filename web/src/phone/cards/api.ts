import { request } from "../../net/request";
import type { Room } from "../../ui/room";

export function packs(
  room: Room,
  method: string,
  path: string,
  query: Record<string, string>,
  body?: Blob | string,
) {
  const search = new URLSearchParams({ room: room.view.code, ...query });
  return request(method, `api/packs${path}?${search}`, room.party.token, body);
}
