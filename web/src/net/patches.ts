/** Adds patches up to a view. */

import type { Patch, View } from "./protocol";

export class Patches {
  private room: Patch["room"];
  private game: Patch["game"];

  add({ anew, room, game, gone = [], own }: Patch): View {
    this.room = anew ? room : { ...this.room, ...room };
    this.game = anew ? game : this.game && { ...this.game, ...game };
    for (const name of gone) delete this.game?.[name];
    return { ...this.room, game: this.game && { ...this.game, ...own } } as unknown as View;
  }
}
