"""Prints the tables that a peer finds in each file, as a JSON list.

usage: peer.py camelot|img2table OPTIONS_AS_JSON FILE...
Files are shared among single-threaded processes, one on each core.
"""

import json
import multiprocessing
import os
import sys
import warnings
from functools import cache

import cv2


def cell(row, col, row_span, col_span, text):
    return dict(row=row, col=col, row_span=row_span, col_span=col_span, text=text or "")


def with_camelot(path, options):
    import camelot

    tables = camelot.read_pdf(path, pages="all", suppress_stdout=True, **options)
    return [list(camelot_cells(table)) for table in tables]


def camelot_cells(table):
    """Camelot marks a merged cell by leaving out the edges inside it."""
    grid, texts = table.cells, table.data
    is_ruled = table.flavor == "lattice"
    for row, line in enumerate(texts):
        for col, text in enumerate(line):
            last_row, last_col = row, col
            if is_ruled and text:
                while last_col + 1 < len(line) and not grid[row][last_col].right:
                    last_col += 1
                while last_row + 1 < len(texts) and not grid[last_row][col].bottom:
                    last_row += 1
            yield cell(row, col, last_row - row + 1, last_col - col + 1, text)


@cache
def rapidocr():
    from img2table.ocr import RapidOCR

    return RapidOCR(
        params={
            "Global.use_cls": False,  # The pages are already upright.
            "Global.log_level": "error",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "Rec.rec_batch_num": 1,  # Batches only add padding on a CPU.
        }
    )


def with_img2table(path, options):
    from img2table.document import PDF, Image

    if path.endswith(".pdf"):
        pages = PDF(path).extract_tables(**options).values()
    else:
        _, pictures = cv2.imreadmulti(path)
        images = [Image(cv2.imencode(".bmp", p)[1].tobytes(), detect_rotation=True) for p in pictures]
        pages = [image.extract_tables(ocr=rapidocr(), **options) for image in images]
    return [list(img2table_cells(table)) for tables in pages for table in tables]


def img2table_cells(table):
    """img2table repeats a merged cell in each of its places."""
    places = {}
    for row, line in table.content.items():
        for col, found in enumerate(line):
            box = found.bbox
            places.setdefault((box.x1, box.y1, box.x2, box.y2, found.value), []).append((row, col))
    for (*_, text), slots in places.items():
        (row, col), (last_row, last_col) = min(slots), max(slots)
        yield cell(row, col, last_row - row + 1, last_col - col + 1, text)


def read(peer, options, path):
    cv2.setNumThreads(1)
    warnings.simplefilter("ignore")
    try:
        return {"camelot": with_camelot, "img2table": with_img2table}[peer](path, options)
    except Exception as error:
        print(f"{peer} failed on {path}: {error!r}", file=sys.stderr)
        return []


if __name__ == "__main__":
    peer, options, *paths = sys.argv[1:]
    jobs = [(peer, json.loads(options), path) for path in paths]
    with multiprocessing.Pool(os.cpu_count()) as pool:
        print(json.dumps(pool.starmap(read, jobs, chunksize=1)))
