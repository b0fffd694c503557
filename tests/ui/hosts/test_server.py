import socket

from maumau.ui.hosts.streamlit.server import listen


def test_connections_send_without_delay():
    with listen("127.0.0.1", 0) as listening:
        listening.settimeout(30)
        with socket.create_connection(listening.getsockname()), listening.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
