<Button android:onClick="@{() -> vm.click()}"/>
