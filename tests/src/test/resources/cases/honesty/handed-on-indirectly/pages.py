from django.views import View


class Page(View):
    def get(self, request):
        pass


class Home(Page):
    def get(self, request):
        pass


Home()
