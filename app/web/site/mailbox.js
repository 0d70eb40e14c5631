// The memory that the app shares with one Python. core/python/python_process_web.cpp has the same layout.

export const Stage = { starting: 0, running: 1, exited: 2, crashed: 3, missing: 4 };
const Word = { bell: 0, stage: 1, exitStatus: 2, progress: 3, signal: 4, isInterrupted: 5, count: 6 };
const capacity = 65536;

/** A ring of bytes, with one writer and one reader. */
class Ring {
  /**
   * @param {ArrayBufferLike} memory
   * @param {number} address
   */
  constructor(memory, address) {
    /** How many bytes have been written, and how many read. */
    this.counts = new Uint32Array(memory, address, 2);
    this.bytes = new Uint8Array(memory, address + 8, capacity);
  }

  get size() {
    return (Atomics.load(this.counts, 0) - Atomics.load(this.counts, 1)) >>> 0;
  }
}

export class Mailbox {
  /**
   * @param {ArrayBufferLike} memory
   * @param {number} address
   */
  constructor(memory, address) {
    this.words = new Int32Array(memory, address, Word.count);
    this.progress = this.words.subarray(Word.progress, Word.progress + 1);
    this.signal = this.words.subarray(Word.signal, Word.signal + 1);
    const ringAt = (/** @type {number} */ index) => new Ring(memory, address + 4 * Word.count + index * (8 + capacity));
    this.requests = ringAt(0);
    this.replies = ringAt(1);
    this.printed = ringAt(2);
  }

  get stage() {
    return Atomics.load(this.words, Word.stage);
  }

  get isInterrupted() {
    return Atomics.load(this.words, Word.isInterrupted) !== 0;
  }

  /** @param {number} stage */
  enter(stage, exitStatus = 0) {
    Atomics.store(this.words, Word.exitStatus, exitStatus);
    Atomics.store(this.words, Word.stage, stage);
    this.ring();
  }

  ring() {
    Atomics.add(this.words, Word.bell, 1);
    Atomics.notify(this.words, Word.bell);
  }

  /** @param {() => boolean} isReady */
  waitUntil(isReady) {
    for (let seen = Atomics.load(this.words, Word.bell); !isReady(); seen = Atomics.load(this.words, Word.bell)) {
      Atomics.wait(this.words, Word.bell, seen);
    }
  }

  /**
   * @param {Uint8Array} target
   * @returns {number} how many bytes of a request it now has, at least one
   */
  read(target) {
    const ring = this.requests;
    this.waitUntil(() => ring.size > 0);
    const from = ring.counts[1] % capacity;
    const size = Math.min(target.length, ring.size, capacity - from);
    target.set(ring.bytes.subarray(from, from + size));
    Atomics.add(ring.counts, 1, size);
    this.ring();
    return size;
  }

  /**
   * @param {Ring} ring
   * @param {Uint8Array} source
   * @returns {number} how many bytes were written, which is all
   */
  write(ring, source) {
    for (let done = 0; done < source.length; ) {
      this.waitUntil(() => ring.size < capacity);
      const from = ring.counts[0] % capacity;
      const size = Math.min(source.length - done, capacity - ring.size, capacity - from);
      ring.bytes.set(source.subarray(done, done + size), from);
      Atomics.add(ring.counts, 0, size);
      this.ring();
      done += size;
    }
    return source.length;
  }
}
