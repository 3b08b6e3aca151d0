export declare function typed(): void;
