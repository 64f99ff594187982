"""Playing a referee's moves from a script."""

import re
import shlex
import textwrap


def play(cli, game, script):
    """Each command may have its whole story indented below it, or after ` ! `, words from its refusal.

    A line of story is `kind: words`, in which `...` stands for whatever was dealt.
    """
    for step in re.split(r"\n(?! )", textwrap.dedent(script).strip()):
        line, *expected = map(str.strip, step.splitlines())
        command, _, refusal = line.partition(" ! ")
        if refusal:
            assert refusal in cli.refused(game, *shlex.split(command)), command
            continue
        answer = cli.json(game, *shlex.split(command))
        if expected:
            story = [f"{each['kind']}: {each['text']}" for each in answer["story"]]
            assert len(story) == len(expected), (command, story)
            for told, words in zip(story, expected, strict=True):
                assert re.fullmatch(".+".join(map(re.escape, words.split("..."))), told, re.DOTALL), (command, told)
