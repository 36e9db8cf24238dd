"""Reads image files with a PP-OCRv6 small peer, and prints their texts as a JSON list.

One single-threaded engine on each core is quicker than one engine with a thread for each.
"""

import json
import multiprocessing
import os
import sys
from pathlib import Path


def rapidocr():
    import cv2
    from rapidocr import RapidOCR

    cv2.setNumThreads(1)
    engine = RapidOCR(
        params={
            "Global.use_cls": False,  # The pages are already upright.
            "Global.log_level": "error",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "Rec.rec_batch_num": 1,  # Batches only add padding on a CPU.
        }
    )
    return lambda path: "\n".join(engine(path).txts or [])


def faster_paddle():
    from faster_paddle import OcrEngine

    engine = OcrEngine(model_size="small", threads=1)
    return lambda path: engine.ocr(Path(path).read_bytes())["text"]


def start(peer):
    global engine
    engine = {"rapidocr": rapidocr, "faster-paddle": faster_paddle}[peer]()


def read(path):
    return engine(path)


if __name__ == "__main__":
    peer, *paths = sys.argv[1:]
    with multiprocessing.Pool(os.cpu_count(), start, [peer]) as pool:
        print(json.dumps(pool.map(read, paths, chunksize=1)))
