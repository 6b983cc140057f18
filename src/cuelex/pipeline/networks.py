"""The settings and inputs of the corpora and networks that the config declares."""

from typing import Any

from cuelex.errors import UserError

JOB_SETTINGS = {"shards": 1, "threads": 16}  # they change how work is split, never its result
SOURCES = ("corpus", "frequencies")


def declared(config: dict[str, Any], section: str, name: str, place: str) -> dict[str, Any]:
    if name not in config[section]:
        known = ", ".join(config[section])
        raise UserError(f"config, {place}: '{name}' is not among the {section}: {known}")
    return config[section][name]


def resolve_network(
    config: dict[str, Any], name: str, heirs: tuple[str, ...] = ()
) -> dict[str, Any]:
    """A network's settings, with those of the network that it is `like`."""
    own = dict(declared(config, "networks", name, f"networks.{heirs[-1]}" if heirs else "networks"))
    if name in heirs:
        raise UserError(f"config, networks.{name}.like: leads back to itself")
    settings: dict[str, Any] = dict(JOB_SETTINGS)
    if "like" in own:
        settings = resolve_network(config, own.pop("like"), (*heirs, name))
        if any(own.get(key) for key in SOURCES):
            settings = {key: value for key, value in settings.items() if key not in SOURCES}
    settings = {key: value for key, value in (settings | own).items() if value is not None}
    place = f"networks.{name}"
    if "kind" not in settings:
        raise UserError(f"config, {place}: say whether its `kind` is g2l or l2l")
    if sum(key in settings for key in SOURCES) != 1:
        raise UserError(f"config, {place}: give either `corpus` or `frequencies`")
    if "corpus" in settings:
        for key in {"tokens", "lowercase"} & settings.keys():
            raise UserError(f"config, {place}: `{key}` needs `frequencies`, not a corpus")
        for each in declared(config, "corpora", settings["corpus"], place)["inputs"]:
            declared(config, "inputs", each, f"corpora.{settings['corpus']}")
    elif settings["kind"] == "l2l":
        raise UserError(f"config, {place}: an l2l network needs a `corpus` of running text")
    else:
        declared(config, "inputs", settings["frequencies"], place)
    return settings
