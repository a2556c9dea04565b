#!/usr/bin/env python3
"""Synthesises data/sounds: wooden knocks and soft chimes. Needs oggenc (vorbis-tools)."""

import math
import random
import struct
import subprocess
from pathlib import Path

RATE = 44100
FOLDER = Path(__file__).resolve().parents[2] / "data" / "sounds"

# Frequency ratio, loudness and decay time in seconds of each partial.
Partials = list[tuple[float, float, float]]
WOOD: Partials = [(1, 1, 0.018), (2.3, 0.6, 0.011), (4.1, 0.35, 0.006), (6.7, 0.2, 0.003)]
BELL: Partials = [(1, 1, 0.16), (2, 0.25, 0.09), (3, 0.08, 0.05)]


def strike(samples: list[float], start: float, pitch: float, partials: Partials) -> None:
    noise = random.Random(pitch)
    first = int(start * RATE)
    for index in range(first, len(samples)):
        time = (index - first) / RATE
        tone = sum(
            loudness * math.exp(-time / decay) * math.sin(2 * math.pi * pitch * ratio * time)
            for ratio, loudness, decay in partials
        )
        contact = noise.uniform(-0.3, 0.3) * math.exp(-time / 0.0015) if partials is WOOD else 0
        samples[index] += min(time / 0.0008, 1) * (tone + contact)


def write(
    name: str, seconds: float, peak: float, partials: Partials, notes: list[tuple[float, float]]
) -> None:
    samples = [0.0] * int(seconds * RATE)
    for start, pitch in notes:
        strike(samples, start, pitch, partials)
    gain = 32767 * peak / max(abs(sample) for sample in samples)
    raw = struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", "--serial=1", "--discard-comments"]
    subprocess.run([*command, f"--output={FOLDER / name}.ogg", "-"], input=raw, check=True)


if __name__ == "__main__":
    write("move", 0.2, 0.25, WOOD, [(0.01, 390)])
    write("capture", 0.25, 0.3, WOOD, [(0.01, 620), (0.06, 350)])
    write("crown", 1.0, 0.15, BELL, [(0.05, 784), (0.14, 1175)])
    write("end", 1.3, 0.15, BELL, [(0.05, 523), (0.19, 659), (0.33, 784)])
