ROUTES = {"shop.tasks.purge": {"queue": "slow"}}
CRONJOBS = [("0 * * * *", "shop.tasks.rebuild")]
def q(app, sched):
    app.send_task(name="notify_all")
    sched.add_job("shop.tasks:digest")
    import subprocess
    subprocess.run("python -c 'from shop.tasks import compact_db; compact_db()'", shell=True)
    subprocess.run("gunicorn --workers %d shop.tasks:make_app" % 3)
