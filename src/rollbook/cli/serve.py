import sys
import threading
import webbrowser

import click

from rollbook.cli_support.console import say, symbol, tell


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8366, show_default=True, help="0 takes a free one.")
@click.option("--lan", is_flag=True, help="Let phones on this network in, by QR code.")
@click.option("--url", metavar="ADDRESS", help="Where a tunnel or proxy offers the page, for players far away.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--new-keys", is_flag=True, help="Shut out every browser that has the old address.")
def command(port: int, lan: bool, url: str | None, no_open: bool, new_keys: bool) -> None:
    """Run a game from a page in your browser."""
    import segno

    from rollbook.library.library import Library
    from rollbook.play import seats
    from rollbook.web.server import listen

    Library().listings()  # compile now, so that the first roll is as quick as the rest
    access, run = listen(port, lan, new_keys, url)
    say(access.address())
    for who, players in (("The GM's phone", False), ("The players", True)):
        for address in access.addresses_for_phones(players)[:1]:
            say(f"{who}: {address}")
            sys.stdout.flush()
            if sys.stderr.isatty():
                segno.make(address).terminal(sys.stderr, compact=bool(symbol("yes", "")))
    sys.stdout.flush()
    if access.public and access.public.scheme == "http":
        tell("That address is plain HTTP, so anyone on the way can read the keys.")
    if (lan or url) and seats.read().door == "closed":
        tell("Players can only watch until you open the seats, under Play.")
    tell("Leave this window open while you play. Ctrl-C stops it.")
    if not no_open:
        threading.Thread(target=webbrowser.open, args=[access.address()], daemon=True).start()
    run()
