"""The shop that runs on the lab's host. It keeps products and orders in PostgreSQL, and sessions in Redis."""

import json
import logging
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from secrets import token_hex

import pricing
import psycopg
import redis

DATABASE = "host=127.0.0.1 dbname=shop user=shop application_name=shop options='-c statement_timeout=3s'"
VERSION = Path(__file__).resolve().parent.name
sessions = redis.Redis("127.0.0.1", client_name="shop", retry=None)


def query(sql):
    with psycopg.connect(DATABASE) as connection:
        return connection.execute(sql).fetchone()[0]


def health():
    return {"status": "ok", "version": VERSION}


def products():
    return {"products": query("SELECT count(*) FROM products WHERE in_stock")}


def cart():
    sessions.set(f"session:{token_hex(4)}", "x" * 2000, ex=86400)
    return {"items": 2}


def home():
    return products() | cart()


def checkout():
    total = pricing.total(home() | {"price": 1250})
    return {"order": query(f"INSERT INTO orders (total) VALUES ({total}) RETURNING id")}


PAGES = {"/": home, "/health": health, "/healthz": health, "/products": products, "/cart": cart, "/checkout": checkout}


class Handler(BaseHTTPRequestHandler):
    server_version, sys_version = "shop", ""

    def do_GET(self):
        try:
            status, body = 200, PAGES[self.path]()
        except (psycopg.Error, redis.RedisError) as error:
            logging.error("%s.%s: %s", type(error).__module__, type(error).__name__, str(error).splitlines()[0])
            status, body = 503, {"error": "service unavailable"}
        except Exception:
            logging.exception("Unhandled error in %s", self.path)
            status, body = 500, {"error": "internal server error"}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")

    def log_request(self, code):
        logging.info("GET %s %s", self.path, code)


LINE = "%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s"
logging.basicConfig(level="INFO", format=LINE, datefmt="%b %d %H:%M:%S")
server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
server.serve_forever()
