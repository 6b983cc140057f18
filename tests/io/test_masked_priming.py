from cuelex.io.masked_priming import read_masked_priming, trim_as_published


def test_practice_is_dropped_keys_are_unswapped_and_english_stimuli_joined(tmp_path):
    files = {
        "stimuli.txt": "lexicality morphType target prime relatedness language\n"
        "word op null nullery rel eng\nword tr null nullery rel ita\nnonword NA blick dog ctrl eng",
        "proficiencyAoA.txt": "subject spelling vocabulary\n15 1 2\n26 3 4",
    }
    for reader, target in [(15, "Target"), (26, "target")]:
        files[f"Output_{reader}.txt"] = (
            f"Subject TrialCount TrialType Prime {target} Relatedness rt Resp\n"
            f"{reader} 1 Prova nullery null 4 1,5 0\n"
            f"{reader} 1 TrialPrimaParte dog blick 2 700 1\n"
            f"{reader} 2 TrialPrimaParte nullery null 1 500 1"
        )
    for name, text in files.items():
        (tmp_path / name).write_text(text.replace(" ", "\t"))

    trials = read_masked_priming(tmp_path.iterdir())
    assert trials.correct.tolist() == [1, 0, 0, 1]
    kept, _ = trim_as_published(trials)
    columns = ["subject", "target", "previous_target", "item_type", "rt", "spelling"]
    assert kept[columns].to_numpy().tolist() == [["26", "null", "blick", "opaque", 500, 3]]
