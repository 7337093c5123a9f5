// SHA-256 (FIPS 180-4). The browser's own is asynchronous, and missing on a host without HTTPS.
"use strict";
{
  const PRIMES = [];
  for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
  const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
  const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
  const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
  const turn = (word, by) => (word >>> by) | (word << (32 - by));

  function padded(bytes) {
    const message = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    message.set(bytes);
    message[bytes.length] = 0x80;
    const view = new DataView(message.buffer);
    view.setUint32(message.length - 4, bytes.length * 8);
    return view;
  }

  function compress(state, message, start) {
    const w = new Int32Array(64);
    let [a, b, c, d, e, f, g, h] = state;
    for (let t = 0; t < 64; t++) {
      if (t < 16) w[t] = message.getInt32(start + 4 * t);
      else {
        const [x, y] = [w[t - 15], w[t - 2]];
        w[t] = w[t - 16] + (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + w[t - 7] + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      }
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[t] + w[t];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    return [a, b, c, d, e, f, g, h].map((word, at) => (state[at] + word) | 0);
  }

  /** The first 64 bits of a text's digest, as a BigInt. */
  function hash(text) {
    const message = padded(new TextEncoder().encode(text));
    let state = START;
    for (let start = 0; start < message.byteLength; start += 64) state = compress(state, message, start);
    return (BigInt(state[0] >>> 0) << 32n) | BigInt(state[1] >>> 0);
  }

  jalka.hash = hash;
}
