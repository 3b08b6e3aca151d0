from django.contrib import admin
class OrderAdmin(admin.ModelAdmin):
    list_display = ("total_due", "label")
