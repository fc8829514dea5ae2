"""Stands in for a pool of processes, so that a test says when each job runs."""

from concurrent.futures import Executor, Future

from battledeck.core.stopping import Stopped


class Workers(Executor):
    def __init__(self, *, prompt=False):
        self.queue = []
        self.prompt = prompt
        """Whether its jobs run as the window settles."""

    def submit(self, job, given):
        self.queue.append((future := Future(), job, given))
        return future

    def run_one(self):
        """False if none was waiting that is still wanted."""
        while self.queue:
            future, job, given = self.queue.pop(0)
            try:
                future.set_result(job(given))
            except Stopped as stop:
                future.set_exception(stop)
                continue
            except Exception as error:
                future.set_exception(error)
                self.failed(error)
            return True
        return False

    def failed(self, error):
        """For a subclass to hear of what a job raised."""
