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
    const { isFirstFrame, queues } = this;
    this.isFirstFrame = false;
    if (isFirstFrame) return;
    work(queues.sounds, isPlaying);
    work(queues.nodes, isPlaying);
  }
}

/** A chore is out of the queue while it works, so one that throws does so only once. */
function work(queue: Chore[], isPlaying: boolean): void {
  const chore = queue.shift();
  if (chore && !chore(isPlaying)) queue.unshift(chore);
}
