from tests.roller.dice.fuzzing import fuzz


def test_any_text_is_refused_in_words_or_reads_the_same_after_tidying():
    seen = fuzz(4000)
    assert seen["accepted"] > 500
    assert len(seen) > 20
