import socket

from streamlit.web.server.starlette import starlette_server

from maumau.ui.hosts.streamlit.server import send_without_delay


def test_connections_to_streamlits_socket_send_without_delay(monkeypatch):
    monkeypatch.setattr(starlette_server, "_bind_socket", starlette_server._bind_socket)
    send_without_delay()
    with starlette_server._bind_socket("127.0.0.1", 0, 1) as listening:
        listening.settimeout(30)
        with socket.create_connection(listening.getsockname()), listening.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
