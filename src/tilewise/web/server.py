"""Listening on a port, and the addresses at which the server can be found."""

import asyncio
import errno
import ipaddress
import socket

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from tilewise.base.errors import InputError
from tilewise.base.messages import Mend

_GRACE_SECONDS = 1


def listen(host: str, port: int) -> socket.socket:
    """Take the port at once, so that a clash shows before the engine's long warm-up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        cannot = f"Cannot listen on port {port} of {host}."
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            another = Mend("Choose another with {port}.", port=...)
            raise InputError(f"{cannot} It is in use.", another) from error
        raise InputError(f"{cannot} {error}.") from error
    # asyncio sets this only on sockets of its own making. Without it, replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def addresses(listener: socket.socket) -> tuple[str, list[str]]:
    """The server's address on this machine, and those for other devices, likeliest first."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)

    def url(address: object) -> str:
        return f"http://[{address}]:{port}/" if bound.version == 6 else f"http://{address}:{port}/"

    if not bound.is_unspecified:
        return url(bound), [] if bound.is_loopback else [url(bound)]
    own = [
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    outward = [
        address
        for address in own
        if address.version == bound.version and not (address.is_loopback or address.is_link_local)
    ]
    # Home routers give out 192.168 and 10; the 172 range is mostly containers' bridges.
    outward.sort(key=lambda it: (not f"{it}".startswith("192.168."), f"{it}".startswith("172.")))
    return url("::1" if bound.version == 6 else "127.0.0.1"), [url(it) for it in outward]


class _Server(uvicorn.Server):
    """Hangs up on requests that outlast a stop, which ends their work as any lost client does."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve until a signal says to stop."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        # The address holds a player's guesses, which are nobody else's business.
        access_log=False,
        server_header=False,
        ws="none",
        # Longer than a player's turn, and than the minute after which proxies hang up.
        timeout_keep_alive=75,
    )
    _Server(config).run([listener])
