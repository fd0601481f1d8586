"""WARC records written byte by byte, so that a test can hold what no library would write."""

from hashlib import sha256


def record(url, body=b"", headers="", *, status="200 OK", kind="response", date="2020-01-02T03:04:05Z", warc=""):
    head = f"HTTP/1.1 {status}\r\n{headers}\r\n".encode() if status else b""
    warc = warc or f"WARC-Payload-Digest: {digest(body)}\r\n"
    start = f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\nWARC-Date: {date}\r\n{warc}"
    return f"{start}Content-Length: {len(head + body)}\r\n\r\n".encode() + head + body + b"\r\n\r\n"


def digest(body):
    return f"sha256:{sha256(body).hexdigest()}"


def chunked(body):
    parts = [body[start : start + 7] for start in range(0, len(body), 7)]
    return b"".join(b"%x\r\n%b\r\n" % (len(part), part) for part in [*parts, b""])
