export interface Heard {
  seconds: number;
  peak: number;
  /** Its path in the package, if it was not synthesised. */
  file?: string;
}

/** A Web Audio context that notes each sound that a player would hear. Douyin's documents no state. */
export function simulatedAudio(heard: Heard[], hasState: boolean, nowMs = () => 0, sampleRate = 44_100) {
  const destination = {};
  const context = {
    sampleRate,
    destination,
    get currentTime() {
      return nowMs() / 1000;
    },
    /** Douyin never frees a source that is connected, and tells of no end. */
    connected: new Set(),
    /** How many sounds were disconnected before their end. */
    cutShort: 0,
    /** Silent, whatever its state says. */
    isDead: false,
    createBuffer(_channels, length, rate) {
      if (rate !== sampleRate) throw new Error('A context does not resample.');
      const samples = new Float32Array(length);
      return { getChannelData: () => samples };
    },
    createBufferSource() {
      let [output, endSeconds] = [null, 0];
      return {
        buffer: null,
        connect(node) {
          output = node;
          context.connected.add(this);
        },
        disconnect() {
          context.connected.delete(this);
          if (context.currentTime < endSeconds) context.cutShort++;
        },
        start() {
          if (output !== destination || context.isDead || (hasState && context.state !== 'running')) return;
          const samples = this.buffer.getChannelData(0);
          const peak = (this.buffer.peak ??= samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0));
          endSeconds = context.currentTime + samples.length / sampleRate;
          heard.push({ seconds: samples.length / sampleRate, peak });
        },
      };
    },
    // As on iOS, `resume` does not bring back a context that the system has stopped.
    ...(hasState && { state: 'running', resume: async () => undefined }),
    // Douyin documents none, but one may be there.
    close: async () => Object.assign(context, { isDead: true }, hasState && { state: 'closed' }),
  };
  return context;
}
