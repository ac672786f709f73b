"""Prints llvm-mca's cycles a pixel for our NEON inner loops and libyuv's: estimate_neon.py LLVM_MCA OURS.o LIBYUV.so"""
import re
import subprocess
import sys

MODELS = {"Neoverse N1": "neoverse-n1", "Neoverse V2": "neoverse-v2"}
# The work, a pattern for our function's name, and libyuv's function.
ROWS = [
    ("tint or fade", r"neon::TintKernel", "ARGBShadeRow_NEON"),
    ("grayscale(1)", r"neon::GreyKernel", "ARGBGrayRow_NEON"),
    ("red_to_color", r"neon::ColorsKernel<.*Kind\)0", "ARGBColorMatrixRow_NEON"),
    ("sepia", r"neon::ColorsKernel<.*Kind\)1", "ARGBColorMatrixRow_NEON"),
    ("hue_rotate", r"neon::ColorsKernel<.*Kind\)2", "ARGBColorMatrixRow_NEON"),
    ("full 5x4 matrix", r"neon::FullKernel<.*false", "ARGBColorMatrixRow_NEON"),
]
ITERATIONS = 500


def disassemble(path: str) -> str:
    command = ["aarch64-linux-gnu-objdump", "--disassemble", "--demangle", "--no-show-raw-insn", path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def pixels_stored(loop: list[str]) -> int:
    size = 0
    for line in loop:
        if "[sp" in line:
            continue
        if match := re.match(r"st(r|ur|p)\s+q", line):
            size += 32 if match[1] == "p" else 16
        elif match := re.match(r"st4\s+\{v\d+\.(\d+)b", line):
            size += 4 * int(match[1])
    return size // 4


def inner_loop(listing: str, name: str) -> list[str]:
    """Of the straight stretches of a function that end by jumping back to their start, the one that stores most."""
    function = next(part for part in listing.split("\n\n") if re.search(name, part.split("\n")[0]))
    code = [(int(at, 16), text) for at, text in re.findall(r"^ *(\w+):\t([^<\n]*?)\s*(?:<.*|//.*)?$", function, re.M)]
    loops = []
    for end, text in code:
        if jump := re.fullmatch(r"(?:b\.\w+|cbn?z|tbn?z)\s.*?(\w+)", text):
            body = [line for at, line in code if int(jump[1], 16) <= at < end]
            if pixels_stored(body) > 0 and not any(re.match(r"(b|b\.\w+|[ct]bn?z|ret)\b", line) for line in body):
                loops.append(body + ["b.ne ."])
    return max(loops, key=pixels_stored)


def cycles_a_pixel(mca: str, model: str, loop: list[str]) -> float:
    command = [mca, "-mtriple=aarch64", f"-mcpu={model}", f"-iterations={ITERATIONS}"]
    report = subprocess.run(command, input="\n".join(loop), check=True, capture_output=True, text=True).stdout
    cycles = int(re.findall(r"Total Cycles:\s+(\d+)", report)[0])
    return cycles / ITERATIONS / pixels_stored(loop)


def main() -> None:
    mca, ours, libyuv = sys.argv[1], disassemble(sys.argv[2]), disassemble(sys.argv[3])
    print("| Work | libyuv's function |", " | ".join(f"{name}: ours | libyuv | Ratio" for name in MODELS), "|")
    print("|---|---|" + "--:|" * 3 * len(MODELS))
    for work, our_name, peer_name in ROWS:
        cells = [work, peer_name.removesuffix("Row_NEON")]
        for model in MODELS.values():
            our_cycles = cycles_a_pixel(mca, model, inner_loop(ours, our_name))
            peer_cycles = cycles_a_pixel(mca, model, inner_loop(libyuv, peer_name))
            cells += [f"{our_cycles:.2f}", f"{peer_cycles:.2f}", f"{peer_cycles / our_cycles:.2f}x"]
        print("|", " | ".join(cells), "|")


main()
