/** Does one small part of some preparation, and says whether all of it is now done. */
export type Chore = (isPlaying: boolean) => boolean;

/** Preparations that would hold up the first frame, or cost a frame of play if left until they are needed. */
export class Chores {
  private readonly queues: Record<'nodes' | 'sounds', Chore[]> = { nodes: [], sounds: [] };
  private isFirstFrame = true;

  add(queue: 'nodes' | 'sounds', chore: Chore): void {
    this.queues[queue].push(chore);
  }

  /** One part from each queue. */
  frame(isPlaying: boolean): void {
    const { nodes, sounds } = this.queues;
    if (!this.isFirstFrame && nodes[0]?.(isPlaying)) nodes.shift();
    if (!this.isFirstFrame && sounds[0]?.(isPlaying)) sounds.shift();
    this.isFirstFrame = false;
  }
}
