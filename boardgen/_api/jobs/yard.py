"""The job that prepares a painted yard: plan, stencils, materials and quote."""

import json

from boardgen._api.jobs.card_files import card_files
from boardgen._api.jobs.yard_survey import alternatives, work_out
from boardgen._api.requests import YardRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._ground.kit_files import crew_files, kit_notes, quote_files
from boardgen._ground.manifest import manifest
from boardgen._markings.handover import handover_file
from boardgen._markings.playground import game_files, plan_sections


@public_job
def yard(request: YardRequest, progress: Progress = silent) -> Result:
    """Make everything that a crew needs to paint the games on the ground.

    The result's files are the plan, stencils, materials, quote, kit.json and the board file. Unless the board
    is alone, there is also a sheet for teachers. Save them in a folder.
    """
    survey = work_out(request, progress)
    job, project, look = survey.job, survey.project, survey.look
    about = survey.about
    files = crew_files(project, about, plan_sections(project, look), look, progress)
    files += game_files(project)
    if about.games:
        files.append(handover_file(project, [each.texts for each in survey.games], about.print_name, look))
    progress(Message("yard.writing_quote"), 0.9)
    styles = alternatives(survey, job.warnings)
    files += quote_files(project, about, survey.offer, survey.prices, survey.photo, look, styles)
    files += [] if survey.games[0].marking else card_files(job.board, look)
    files.append(File("kit.json", json.dumps(manifest(project, about, files), indent=1).encode()))
    job.notes += kit_notes(project, about, survey.offer)
    return result(job, files, is_kit=True)
