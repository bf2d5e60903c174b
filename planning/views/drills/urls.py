from django.urls import include, path

from planning.views.drills import classes, console, joining, practising, scenario_files

drill_patterns = [
    path("commands", console.command, name="drill-command"),
    path("commands/<int:command_id>/add-to-facts", console.fact, name="drill-fact"),
    path("completions", console.complete, name="drill-completions"),
    path("hints", practising.hint, name="drill-hint"),
    path("answer", practising.answer, name="drill-answer"),
    path("labs", practising.lab, name="drill-lab"),
    path("pause", practising.pause, name="drill-pause"),
    path("finish", practising.finish, name="drill-finish"),
    path("debrief", practising.debrief, name="debrief"),
]
urlpatterns = [
    path("drills", practising.drill_list, name="drills"),
    path("drills/start", practising.start, name="start-drill"),
    path("drills/<int:drill_id>/", include(drill_patterns)),
    path("incidents/<int:incident_id>/make-drill", scenario_files.make_drill, name="make-drill"),
    path("scenarios", scenario_files.file_list, name="scenario-files"),
    path("scenarios/import", scenario_files.import_file, name="import-scenario"),
    path("scenarios/<slug:name>/edit", scenario_files.edit_file, name="edit-scenario"),
    path("scenarios/<slug:name>/export", scenario_files.export_file, name="export-scenario"),
    path("scenarios/<slug:name>/delete", scenario_files.delete_file, name="delete-scenario"),
    path("classes/new", classes.new_class, name="new-class"),
    path("classes/<int:class_id>", classes.board, name="class-board"),
    path("classes/<int:class_id>/control", classes.control, name="class-control"),
    path("classes/<int:class_id>/results.csv", classes.results, name="class-results"),
    path("classes/<int:class_id>/start", practising.start_in_class, name="start-class-drill"),
    path("join/<slug:key>", joining.join, name="join-class"),
]
