"""What rule files declare their work with: paths, inputs, steps and analyses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cuelex.bundled import ROOT, bundled, read_yaml
from cuelex.claims import weakest
from cuelex.errors import UserError
from cuelex.io.registry import registry
from cuelex.pipeline.config import Config
from cuelex.pipeline.fingerprint import fingerprint
from cuelex.pipeline.inputs import Spec, local_files, resolve


@dataclass(frozen=True)
class Analysis:
    name: str
    title: str
    needs: list[str]
    data: str | None


class Plan:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.specs = {name: resolve(name, config) for name in config["inputs"]}
        self.analyses: dict[str, list[Analysis]] = {}

    def out(self, path: str) -> str:
        """A path under the results folder."""
        return f"{Path(self.config['results'])}/{path}"

    def spec(self, name: str) -> Spec | None:
        """A setting that reaches the step as an `Input`, or as None if it is not supplied."""
        return self.specs[name] if name in self.specs else resolve(name, self.config)

    def supplied(self, name: str) -> bool:
        return self.spec(name) is not None

    def files(self, names: Iterable[str]) -> list[str]:
        return [file for spec in map(self.spec, names) if spec for file in local_files(spec)]

    def statuses(self, names: Iterable[str]) -> dict[str, str]:
        """The status file of each source that these inputs have to download."""
        sources = {spec["origin"].get("source") for spec in map(self.spec, names) if spec}
        downloaded = (name for name in sources if name and registry()[name].downloads)
        return {name: self.out(f"sources/{name}.json") for name in sorted(downloaded)}

    def step(self, function: str, **settings: Any) -> Callable[[Any], dict[str, Any]]:
        """A rule's params. A setting may be a function of the wildcards."""

        def params(wildcards: Any) -> dict[str, Any]:
            return {
                "function": function,
                "code": fingerprint("cuelex." + function.split(":")[0]),
                "settings": {k: v(wildcards) if callable(v) else v for k, v in settings.items()},
            }

        return params

    def analysis(
        self, study: str, name: str, title: str, needs: Iterable[str] = (), data: str | None = None
    ) -> None:
        """Put an analysis in the report. `needs` names every input that it rests on."""
        declared = Analysis(name, title, list(dict.fromkeys(needs)), data)
        self.analyses.setdefault(study, []).append(declared)

    def needs(self, study: str) -> list[str]:
        return list(dict.fromkeys(name for each in self.analyses[study] for name in each.needs))

    def description(self, study: str) -> dict[str, Any]:
        if (path := ROOT / f"data/studies/{study}.yaml").exists():
            return read_yaml(path)
        own = self.config["studies"][study]
        return {"title": own.get("title", study), "about": own.get("about", "")}

    def claims(self, study: str) -> list[str]:
        """The study's claims file, if it has one."""
        path = bundled(f"data/claims/{study}.tsv")
        return [path] if Path(path).exists() else []

    def with_family(self, studies: Iterable[str]) -> list[str]:
        """These studies and those that they include, in the order of the report."""
        chosen = set()
        for study in studies:
            if study not in self.analyses:
                known = ", ".join(self.analyses)
                raise UserError(f"config, run: no study is called '{study}'; there are {known}")
            chosen |= {study, *self.description(study).get("includes", [])}
        return [study for study in self.analyses if study in chosen]

    def outline(self, study: str) -> list[dict[str, Any]]:
        """The study's analyses, each with its kind of data and the inputs behind it."""
        outline = []
        for analysis in self.analyses[study]:
            inputs = [self._about(name) for name in analysis.needs]
            kinds = [analysis.data, *(each["data"] for each in inputs)]
            outline.append(
                {
                    "name": analysis.name,
                    "title": analysis.title,
                    "data": "toy" if self.config["toy"] else weakest(kinds),
                    "inputs": inputs,
                }
            )
        return outline

    def _about(self, name: str) -> dict[str, Any]:
        spec, entry = self.spec(name), self.config["inputs"][name]
        return {
            "name": name,
            "about": entry.get("about", ""),
            "data": entry.get("data", "open"),
            "origin": spec and spec["origin"],
        }
