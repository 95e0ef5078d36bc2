"""Writes WAV files, and finds sounds in what was recorded."""

import wave

import numpy as np

RATE = 48000


def write_wav(path, samples, rate=24000):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.asarray(samples, np.int16).tobytes())


def read_wav(path):
    """Return a mono file's samples, from -1 to 1, and its rate."""
    with wave.open(str(path)) as file:
        frames = file.readframes(file.getnframes())
        samples = (np.frombuffer(frames, np.uint8) / 128 - 1 if file.getsampwidth() == 1
                   else np.frombuffer(frames, np.int16) / 32768)
        return samples, file.getframerate()


def read_recording(path, header=0):
    """Return the frames so far of a 16-bit stereo recording, which may still be growing."""
    data = path.read_bytes()[header:] if path.exists() else b""
    return np.frombuffer(data[:len(data) // 4 * 4], np.int16).reshape(-1, 2)


def find(path, recording, start=0.0, seconds=0.05):
    """Look for a stretch of a file in a recording at RATE. Return how alike the best match is, up
    to 1, and how loud it is there on the left and on the right, as shares of the file's."""
    samples, rate = read_wav(path)
    count = len(samples) * RATE // rate
    whole = np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)
    wanted = whole[round(start * RATE):round((start + seconds) * RATE)]
    sides = np.pad(recording / 32768, ((0, len(wanted)), (0, 0)))
    both = sides.sum(axis=1)
    size = 1 << len(both).bit_length()
    products = np.fft.irfft(np.fft.rfft(both, size) * np.fft.rfft(wanted, size).conj())
    sums = np.cumsum(np.append(0, both ** 2))
    energies = sums[len(wanted):] - sums[:-len(wanted)]
    likeness = products[:len(energies)] / np.sqrt((energies + 1e-6) * (wanted @ wanted))
    at = likeness.argmax()
    return likeness[at], *(wanted @ sides[at:at + len(wanted)] / (wanted @ wanted))
