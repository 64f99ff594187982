"""QR codes, for a phone to scan from the screen."""

from markupsafe import Markup


def qr_code(address: str) -> Markup | None:
    """None if the address is too long for one."""
    import segno

    try:
        return Markup(segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="code", title="QR code"))
    except segno.DataOverflowError:
        return None
