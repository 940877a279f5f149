declare module 'tiny-inflate' {
  export default function inflate(source: Uint8Array, into: Uint8Array): Uint8Array;
}
