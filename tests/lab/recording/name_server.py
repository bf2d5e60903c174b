"""The name server of the lab's host. It knows one name, which has one IPv4 address."""

import socket
import threading

ADDRESS = "127.0.0.53"
# The name in the question, type A, class IN, 300 seconds, and four bytes of address.
_RECORD = bytes.fromhex("c00c 0001 0001 0000012c 0004")


def serve(name, address):
    server = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    server.bind((ADDRESS, 53))
    labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))

    def answer():
        while True:
            query, client = server.recvfrom(512)
            question = query[12 : query.index(0, 12) + 5]
            is_known = question.startswith(labels)
            has_record = is_known and question.endswith(bytes.fromhex("0001 0001"))
            header = query[:2] + bytes([0x81, 0x80 if is_known else 0x83, 0, 1, 0, has_record, 0, 0, 0, 0])
            server.sendto(header + question + (_RECORD + socket.inet_aton(address)) * has_record, client)

    threading.Thread(target=answer, daemon=True).start()
