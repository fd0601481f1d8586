import asyncio

from registry.errors import CrashError, TooSlowError
from registry.runs.scheduler import Scheduler
from registry.runs.workers.worker import Guest


def test_a_call_that_crashes_or_hangs_in_a_bundle_fails_alone():
    bad = {20: "__import__('os')._exit(3)", 21: "__import__('time').sleep(600)", 22: "1 / 0"}

    async def calls(scheduler):
        guest = Guest.of("eval(code)", 2)
        made = (scheduler.parse(guest, eval, {"code": bad.get(n, str(n))}, place=f"page {n}") for n in range(40))
        return await asyncio.gather(*made, return_exceptions=True)

    with Scheduler(workers=1) as scheduler:
        answers = scheduler.submit(calls(scheduler)).result()
    errors = {n: (type(answer), str(answer).partition(":")[0]) for n, answer in enumerate(answers) if answer != n}
    assert errors == {20: (CrashError, "page 20"), 21: (TooSlowError, "page 21"), 22: (CrashError, "page 22")}
