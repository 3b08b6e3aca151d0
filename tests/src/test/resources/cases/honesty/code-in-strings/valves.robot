*** Test Cases ***
Flow
    Open Valve    3
