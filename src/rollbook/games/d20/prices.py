"""What a feature costs and gives, in words."""

from rollbook.games.d20.rules.character import ATTRIBUTES, Feature, FeatureKind


def price(feature: Feature, kind: FeatureKind, is_held: bool = True) -> str:
    """The bonuses of a feature that `is_held` are in its holder's numbers already."""
    words = []
    if kind == "ability":
        words.append(f"{feature.cost} AP")
    if feature.ap:
        words.append(f"{feature.ap} AP")
    if feature.ip:
        words.append(f"{feature.ip} IP")
    if feature.reaction:
        words.append("reaction")
    if feature.single_use:
        words.append("single use")
    added_in = ", already added in" if is_held else ""
    words += [f"{points:+} {ATTRIBUTES.get(name, name)}{added_in}" for name, points in feature.bonus.items()]
    if feature.gain and not feature.effect:
        words.append(f"gains {feature.gain} AP")
    if feature.rest and not feature.effect:
        words.append(f"+{feature.rest} AP at rest")
    return ", ".join(words)
