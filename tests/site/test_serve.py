import gzip
from http.client import HTTPConnection
from threading import Thread

from vehicles_kernel.site.serve import Server


def test_pages_are_compressed_and_served_to_this_machine_alone(tmp_path):
    (tmp_path / "index.html").write_text("hull " * 100)
    with Server(tmp_path) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        connection = HTTPConnection("127.0.0.1", server.server_port)

        def get(headers):
            connection.request("GET", "/", headers=headers)
            response = connection.getresponse()
            return response, response.read()

        response, body = get({"Accept-Encoding": "gzip"})
        assert gzip.decompress(body) == get({})[1] == b"hull " * 100
        seen = {"If-None-Match": response.headers["ETag"]}
        assert get(seen)[0].status == 304
        (tmp_path / "index.html").write_text("helm")
        assert get(seen)[1] == b"helm"
        assert server.server_address[0] == "127.0.0.1"
        server.shutdown()
