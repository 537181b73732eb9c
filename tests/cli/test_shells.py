"""The man page and the completions, in the programs that read them."""

import re
import subprocess

import pytest

# zsh completes only in its line editor, so this types into one and prints the line that results.
ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D'
zpty -w shell 'show() { print "<<$BUFFER>>"; exit }; zle -N show; bindkey "^T" show; print RE$?DY'
zpty -r shell seen '*RE0DY*'
zpty -n -w shell "$1"$'\t\x14'
zpty -r shell seen '*<<outplay*>>*'
print -r -- ${${seen##*<<}%%>>*}
"""
BASH = """
source ./_outplay
COMP_WORDS=($1) && COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_outplay outplay "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
"""
FISH = "source ./_outplay; complete -C $argv[1] | cut -f 1 | sort -u"
COMMANDS = {
    "bash": ["bash", "-c", BASH, "bash"],
    "zsh": ["zsh", "-f", "-c", ZSH, "zsh"],
    "fish": ["fish", "--no-config", "-c", FISH],
}


@pytest.mark.parametrize("shell", COMMANDS)
@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("outplay peri", "period"),
        ("outplay kay", "kayles"),
        ("outplay table offi", "officers"),
        ("outplay zig", "zigzag.game"),
        ("outplay flip ++++ --expl", "--explain"),
        ("outplay table kayles --format sv", "svg"),
    ],
)
def test_a_shell_completes(outplay, shell, typed, word, tmp_path):
    (tmp_path / "_outplay").write_text(outplay("--generate", shell).stdout)
    (tmp_path / "zigzag.game").touch()
    done = subprocess.run(
        [*COMMANDS[shell], typed], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    before = typed.split()[:-1] if shell == "zsh" else []
    assert done.stdout.split() == [*before, word], done.stderr


def test_the_man_page_has_every_option_and_no_fault(outplay):
    command = ["groff", "-man", "-k", "-Tutf8", "-P-cbou", "-ww"]
    page = outplay("--generate", "man").stdout
    done = subprocess.run(command, input=page, capture_output=True, text=True)
    assert done.stderr == ""
    options = re.findall(r"^  (--[a-z-]+)", outplay("--help").stdout, re.M)
    assert [option for option in options if option not in done.stdout] == []
    assert "outplay nim-game 10^100+1" in done.stdout
