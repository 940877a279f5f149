/** Does one small part of some preparation, and says whether all of it is now done. */
export type WarmUpTask = (isPlaying: boolean) => boolean;

/** Preparations that would hold up the first frame, or cost a frame of play if left until they are needed. */
export class WarmUp {
  private readonly queues: Record<'nodes' | 'sounds', WarmUpTask[]> = { nodes: [], sounds: [] };
  private isFirstFrame = true;

  add(queue: 'nodes' | 'sounds', task: WarmUpTask): void {
    this.queues[queue].push(task);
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

/** A task is out of the queue while it works, so one that throws does so only once. */
function work(queue: WarmUpTask[], isPlaying: boolean): void {
  const task = queue.shift();
  if (task && !task(isPlaying)) queue.unshift(task);
}
