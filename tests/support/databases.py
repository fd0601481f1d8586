"""A real PostgreSQL on loopback, and one way to read it and SQLite."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg
from servers import free_port

_INITDB = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
POSTGRESQL = _INITDB and Path(_INITDB).resolve().parent
PASSWORD = "s3cr@t/w#rd"


class Sql:
    """`target` is what --db takes. Calling it runs a statement, and gives the rows."""

    def __init__(self, target):
        self.target, self.is_server = str(target), str(target).startswith("postgresql:")

    def connect(self):
        if self.is_server:
            return psycopg.connect(self.target, autocommit=True)
        return sqlite3.connect(self.target, isolation_level=None)

    def __call__(self, query):
        with closing(self.connect()) as db:
            cursor = db.execute(query)
            return cursor.fetchall() if cursor.description else []

    def column(self, query):
        return [value for (value,) in self(query)]


class Postgresql:
    """It asks for a password. As it won't run as root, root runs it as `nobody`."""

    def __init__(self, folder):
        self.folder, self.port, self._numbers = folder, free_port(), count()
        self._user = "nobody" if os.geteuid() == 0 else None
        (folder / "password").write_text(PASSWORD)
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        self._run("initdb", "-U", "icdl", "--pwfile=password", "-A", "md5", "-E", "UTF8", "--locale=C", "--no-sync")

    def _run(self, program, *arguments):
        command = [POSTGRESQL / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "-t", "300", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-t", "300", "-m", "fast")

    def address(self, name):
        return f"postgresql://icdl:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    def database(self):
        """An empty one."""
        Sql(self.address("postgres"))(f"CREATE DATABASE {(name := f'test_{next(self._numbers)}')}")
        return Sql(self.address(name))


@contextmanager
def running_postgresql():
    with tempfile.TemporaryDirectory() as folder:  # pytest's folders are closed to other users
        (server := Postgresql(Path(folder))).start()
        try:
            yield server
        finally:
            server.stop()
